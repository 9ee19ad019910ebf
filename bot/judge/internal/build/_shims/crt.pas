{ Stands in for Crt, which takes its output for a screen: it wraps lines and writes escape codes.
  Nothing here draws, sounds or waits. }
unit crt;

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7; DarkGray = 8;
  LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13; Yellow = 14; White = 15;
  Blink = 128;

var
  TextAttr: byte;
  CheckBreak, CheckEOF: boolean;

procedure ClrScr;
procedure ClrEol;
procedure InsLine;
procedure DelLine;
procedure GotoXY(x, y: longint);
procedure Window(left, top, right, bottom: longint);
procedure TextColor(colour: longint);
procedure TextBackground(colour: longint);
procedure TextMode(mode: longint);
procedure HighVideo;
procedure LowVideo;
procedure NormVideo;
procedure CursorOn;
procedure CursorOff;
procedure Sound(hertz: longint);
procedure NoSound;
procedure Delay(milliseconds: longint);
function WhereX: byte;
function WhereY: byte;
function KeyPressed: boolean;
function ReadKey: char;

implementation

procedure ClrScr; begin end;
procedure ClrEol; begin end;
procedure InsLine; begin end;
procedure DelLine; begin end;
procedure GotoXY(x, y: longint); begin end;
procedure Window(left, top, right, bottom: longint); begin end;
procedure TextColor(colour: longint); begin end;
procedure TextBackground(colour: longint); begin end;
procedure TextMode(mode: longint); begin end;
procedure HighVideo; begin end;
procedure LowVideo; begin end;
procedure NormVideo; begin end;
procedure CursorOn; begin end;
procedure CursorOff; begin end;
procedure Sound(hertz: longint); begin end;
procedure NoSound; begin end;
procedure Delay(milliseconds: longint); begin end;
function WhereX: byte; begin WhereX := 1 end;
function WhereY: byte; begin WhereY := 1 end;

{ A program that waits for a key before it ends gets Enter at once. }
function KeyPressed: boolean; begin KeyPressed := true end;
function ReadKey: char; begin ReadKey := #13 end;

begin
  { With Crt, what is written shows at once, so its users have never needed to flush. }
  TextRec(Output).FlushFunc := TextRec(Output).InOutFunc
end.
