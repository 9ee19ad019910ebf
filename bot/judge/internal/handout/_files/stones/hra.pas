{ The stones library, for Free Pascal. Put this file beside your program and write "uses hra;".
  It speaks the judge's protocol on the standard streams, so print anything else to stderr. }
unit hra;

interface

const
  MAXKAM = 4;

type
  { The stones' squares, from left to right. }
  THraciPlan = array[0..MAXKAM - 1] of longint;

{ Gives the number of stones and their squares. The library never changes your plan again. }
procedure inicializuj(var count: longint; var plan: THraciPlan); overload;
{ Makes your move. Stones count from 0, from the left. It does not return if the game ends. }
procedure mojKrok(stone, steps: longint);
{ Gives the opponent's move. It does not return if the game ends. }
procedure tvojKrok(var stone, steps: longint); overload;

{ The same, for a count or a stone that is an integer of 16 bits. }
procedure inicializuj(var count: smallint; var plan: THraciPlan); overload;
procedure tvojKrok(var stone: smallint; var steps: longint); overload;

implementation

const
  OutOfTurn = 'call inicializuj, and then mojKrok and tvojKrok in turn';

var
  stones: longint;
  squares: THraciPlan;
  myTurn: boolean;

procedure giveUp(why: string);
begin
  writeln(stderr, 'hra: ', why);
  halt(1)
end;

function readNumber: longint;
var
  number: longint;
begin
  if seekeof then giveUp('the input ended too soon');
  read(number);
  readNumber := number
end;

{ Moves a stone, which may jump, and ends the program if no move is left. }
procedure moveStone(stone, steps: longint);
var
  square: longint;
begin
  if (stone < 0) or (stone >= stones) or (steps < 1) or (steps > squares[stone]) then
    giveUp('the move is illegal');
  square := squares[stone] - steps;
  while (stone > 0) and (squares[stone - 1] > square) do
  begin
    squares[stone] := squares[stone - 1];
    dec(stone)
  end;
  squares[stone] := square;
  if squares[stones - 1] = stones - 1 then halt(0);
  myTurn := not myTurn
end;

procedure inicializuj(var count: longint; var plan: THraciPlan);
var
  i: longint;
begin
  stones := readNumber;
  if (stones < 1) or (stones > MAXKAM) then
    giveUp('the input must start with the number of stones, 1 to 4');
  for i := 0 to stones - 1 do squares[i] := readNumber;
  count := stones;
  plan := squares;
  myTurn := true
end;

procedure mojKrok(stone, steps: longint);
begin
  if not myTurn then giveUp(OutOfTurn);
  writeln(stone, ' ', steps);
  flush(output);
  moveStone(stone, steps)
end;

procedure tvojKrok(var stone, steps: longint);
begin
  if myTurn or (stones = 0) then giveUp(OutOfTurn);
  stone := readNumber;
  steps := readNumber;
  moveStone(stone, steps)
end;

procedure inicializuj(var count: smallint; var plan: THraciPlan);
var
  wide: longint;
begin
  wide := 0;
  inicializuj(wide, plan);
  count := wide
end;

procedure tvojKrok(var stone: smallint; var steps: longint);
var
  wide: longint;
begin
  wide := 0;
  tvojKrok(wide, steps);
  stone := wide
end;

end.
