{ {{say "judge_with"}} fpc -O2 starter.pas && pondbot judge stones -- ./starter }
program starter;

uses hra;

var
  count, stone: integer;
  steps: longint;
  plan: THraciPlan;

{ {{say "keeps_order"}} }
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
  while true do { {{say "library_ends"}} }
  begin
    { {{say "choose_better"}} }
    stone := 0;
    while plan[stone] = stone do inc(stone);
    steps := plan[stone] - stone;

    mojKrok(stone, steps);
    moveStone(stone, steps);
    tvojKrok(stone, steps);
    moveStone(stone, steps)
  end
end.
