package cards

import (
	"time"

	"pondbot/commands/internal/play"
	"pondbot/commands/store"
)

// This file reads and writes the tables deals and predictions.

// keptDeals is how many a dealer has in a channel.
const keptDeals = 10

// save stores a deal, in place of its dealer's oldest if need be.
func (d dealt) save(tx *store.Tx, channel, id string) error {
	store.AddMember(tx, d.Dealer)
	tx.Exec(`INSERT INTO deals VALUES (?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET until = excluded.until, details = excluded.details`,
		channel, id, d.Dealer, time.Now().Add(play.IdleLimit), store.JSON(d))
	tx.Exec(`DELETE FROM deals WHERE channel = ?1 AND id IN (
		SELECT id FROM deals WHERE channel = ?1 AND dealer = ?2 ORDER BY until DESC, id DESC LIMIT -1 OFFSET ?3)`,
		channel, d.Dealer, keptDeals)
	return nil
}

// findDeal fails the transaction with a refusal if the deal has expired.
func findDeal(c *play.Call, tx *store.Tx, id string) (d dealt) {
	const query = `SELECT dealer, details FROM deals WHERE channel = ? AND id = ? AND until > ?`
	if !tx.Query(query, c.Channel, id, time.Now()).First(&d.Dealer, store.JSON(&d)) {
		tx.Fail(c.Refuse("general.note_gone"))
	}
	return d
}

func loadDeal(c *play.Call, id string) (dealt, error) {
	return play.Read(c, func(tx *store.Tx) dealt { return findDeal(c, tx, id) })
}

// changeDeal returns a deal, and its predictions as they stand after the change.
func changeDeal(c *play.Call, id string, change func(*store.Tx, dealt) error) (d dealt, made []prediction, err error) {
	const query = `SELECT predictions.member, coalesce(name, ''), outcome
		FROM predictions LEFT JOIN names ON names.member = predictions.member AND scope = ?
		WHERE channel = ? AND deal = ? ORDER BY predictions.member`
	err = c.Records.Write(func(tx *store.Tx) error {
		d = findDeal(c, tx, id)
		err := change(tx, d)
		for row := range tx.Query(query, c.Scope, c.Channel, id).Rows() {
			var p prediction
			row.Scan(&p.Member.ID, &p.Member.Name, &p.Outcome)
			made = append(made, p)
		}
		return err
	})
	return d, made, err
}
