package seats

import (
	"context"
	"strings"

	"pondbot/commands/store"
)

// This file has the personal codes. One belongs to a line of the class's roster, and opens whichever seat that line
// is linked to. It is stored as it is, so that a lost slip can be printed again.

// Slip is what a pupil is handed.
type Slip struct {
	Line int64
	// Name and ID are the pupil's at school. A pupil who is on no list has no ID.
	Name, ID string
	Code     string
}

// line is one of a roster. Its member is empty until somebody has been linked.
type line struct {
	number int64
	member string
}

// inClass picks the lines of the channel ?1 that are neither removed nor erased.
const inClass = ` NOT removed AND known_as != '' AND class IN (SELECT id FROM classes WHERE channel = ?1)`

func (r *Registry) lineWith(tx *store.Tx, code string) (l line, found bool) {
	const query = `SELECT number, coalesce(member, '') FROM roster WHERE code = ?2 AND` + inClass
	found = tx.Query(query, r.channel, code).First(&l.number, &l.member)
	return l, found
}

// seatOfLine makes one for a line that has none. A member who was removed from the room comes back as themselves.
func (r *Registry) seatOfLine(tx *store.Tx, list *List, l line, name string) (member string, err error) {
	if seat, seated := list.WithID(l.member); seated {
		if seat.Host {
			return "", ErrWrongCode
		}
		return l.member, nil
	}
	if strings.TrimSpace(name) == "" {
		return "", ErrNeedsName
	}
	if l.member == "" {
		l.member = newMemberID()
	}
	err = r.seatNewcomer(tx, list, l.member, name)
	if err == nil {
		tx.Exec(`UPDATE roster SET member = ? WHERE number = ?`, l.member, l.number)
	}
	return l.member, err
}

// Slips has one for each pupil of the class, in no order. It gives a code to those who lack one.
func (r *Registry) Slips() (slips []Slip, err error) {
	const query = `SELECT number, name, known_as, coalesce(code, '') FROM roster WHERE member IS NOT ?2 AND` + inClass
	err = r.store.Write(context.Background(), func(tx *store.Tx) error {
		for row := range tx.Query(query, r.channel, r.Now().Host().ID).Rows() {
			var s Slip
			row.Scan(&s.Line, &s.Name, &s.ID, &s.Code)
			if s.Name == "" {
				s.Name, s.ID = s.ID, ""
			}
			slips = append(slips, s)
		}
		for i := range slips {
			if slips[i].Code == "" {
				slips[i].Code = newCode(privateCodeLength)
				tx.Exec(`UPDATE roster SET code = ? WHERE number = ?`, slips[i].Code, slips[i].Line)
			}
		}
		return nil
	})
	return slips, err
}

// Renew replaces a line's code, and signs out every browser that the old one may have let in.
func (r *Registry) Renew(number int64) error {
	return r.change(func(tx *store.Tx, _ *List) error {
		var member string
		const renew = `UPDATE roster SET code = ?3 WHERE number = ?2 AND` + inClass + ` RETURNING coalesce(member, '')`
		if !tx.Query(renew, r.channel, number, newCode(privateCodeLength)).First(&member) {
			return ErrNoSeat
		}
		r.signOut(tx, member)
		return nil
	})
}
