{ Right. It leaves the ending to the library. }
uses hra;
var
  count, stone, i: integer;
  steps, sum: longint;
  plan: THraciPlan;

function gap(i: integer): longint;
begin
  if i = 0 then gap := plan[0] else gap := plan[i] - plan[i - 1] - 1
end;

begin
  inicializuj(count, plan);
  repeat
    sum := gap(count - 1);
    if count > 2 then sum := sum xor gap(count - 3);
    i := count - 1;
    if gap(i) xor sum > gap(i) then dec(i, 2);
    steps := gap(i) - (gap(i) xor sum);
    mojKrok(i, steps);
    dec(plan[i], steps);
    tvojKrok(stone, steps);
    dec(plan[stone], steps)
  until false
end.
