/* Stands in for the console library of Windows. A program that waits for a key before it ends gets Enter at once. */
#ifndef CONIO_H
#define CONIO_H

static inline int getch(void) { return '\r'; }
static inline int _getch(void) { return '\r'; }
static inline int getche(void) { return '\r'; }
static inline int kbhit(void) { return 1; }
static inline int _kbhit(void) { return 1; }
static inline void clrscr(void) {}

#endif
