{ Judge it with: fpc -O2 starter.pas && pondbot judge stones -- ./starter }
program starter;

uses hra;

var
  count, stone: integer;
  steps: longint;
  plan: THraciPlan;

{ Keeps the plan in order, even if the stone jumps. }
procedure moveStone(stone: integer; steps: longint);
var
  square: longint;
begin
  square := plan[stone] - steps;
  while (stone > 0) and (plan[stone - 1] > square) do
  begin
    plan[stone] := plan[stone - 1];
    dec(stone)
  end;
  plan[stone] := square
end;

begin
  inicializuj(count, plan);
  while true do { the library ends the program with the game }
  begin
    { Choose better: this takes the first stone that can move as far as it slides. }
    stone := 0;
    while plan[stone] = stone do inc(stone);
    steps := plan[stone] - stone;

    mojKrok(stone, steps);
    moveStone(stone, steps);
    tvojKrok(stone, steps);
    moveStone(stone, steps)
  end
end.
