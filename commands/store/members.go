package store

import (
	"fmt"

	"pondbot/commands/chat"
)

// Scope is where a member has one name: a server or, outside any, a channel.
// Records hold a member's ID alone, and the name is looked up when they are shown.
type Scope string

// ScopeOf takes an empty server for none. The table channels works out the same.
func ScopeOf(server, channel string) Scope {
	if server == "" {
		return Scope("channel/" + channel)
	}
	return Scope("server/" + server)
}

// AddMember lets records refer to a member.
func AddMember(tx *Tx, id string) { tx.Exec(`INSERT OR IGNORE INTO members VALUES (?)`, id) }

// SetName is AddMember for records that are shown with a name.
func SetName(tx *Tx, scope Scope, member chat.Member) {
	AddMember(tx, member.ID)
	tx.Exec(`INSERT INTO names VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3`,
		scope, member.ID, member.Name)
}

// DeleteMember deletes, through the foreign keys, every row that refers to a member.
func DeleteMember(tx *Tx, id string) { tx.Exec(`DELETE FROM members WHERE id = ?`, id) }

// DeleteUnused deletes the names that no record would show, and the members, their own communities
// and the channels that nothing refers to.
func DeleteUnused(tx *Tx) {
	tx.Exec(`DELETE FROM names WHERE (scope, member) IN (SELECT scope, member FROM unused_names)`)
	tx.Exec(`DELETE FROM communities WHERE member IS NOT NULL AND settings = '{}'` +
		unreferenced(tx, "communities"))
	tx.Exec(`DELETE FROM members WHERE TRUE` + unreferenced(tx, "members"))
	tx.Exec(`DELETE FROM channels WHERE language = ''` + unreferenced(tx, "channels"))
}

// unreferenced is written from the foreign keys, so that no table can be forgotten and lose its rows by cascade.
func unreferenced(tx *Tx, parent string) (conditions string) {
	const references = `SELECT child.name, key."from"
		FROM sqlite_schema child, pragma_foreign_key_list(child.name) key WHERE key."table" = ?`
	for row := range tx.Query(references, parent).Rows() {
		var table, column string
		row.Scan(&table, &column)
		conditions += fmt.Sprintf(` AND NOT EXISTS (SELECT 1 FROM %s WHERE %s = %s.id)`, table, column, parent)
	}
	return conditions
}
