// Package round has rounds, game nights, seasons, standings and results: one mechanism for hosts and teachers.
//
// Begin with round.go, which has the Round, and routes.go, which lists every command and control.
// A round then goes through these files, in this order:
//
//	opening     start, task, card
//	playing     enter, contest, secrecy, progress
//	closing     close, grade, tally, result
//	afterwards  afterwards, work, void, export
//
// These build on rounds:
//
//	homework_*  deadlines, several tasks in one round, and what a class needs for its marks
//	night*      a series of rounds, with a plan, teams and a podium
//	standings*  tables of points, which season gives a start and an end
//	room_*      what a browser room shows of it all, and its host's one button
//
// And these serve all of them:
//
//	find, name, list, show  which round is meant, and bringing it back
//	clock, timer, moment    how long a round has, and times as hosts type them
//	jobs                    the timers and posts that the scheduler runs
//	stored*, forget         queries, and erasing
//	words                   labels and buttons that several screens share
package round
