{ {{say "judge_with"}} fpc -O2 starter.pas && pondbot judge frogs -- ./starter }
program starter;

var
  guess: array[1..4] of integer = (1, 1, 1, 1);
  frogs, snakes, place, best: integer;

{ {{say "ask_sets"}} }
procedure ask;
begin
  writeln(guess[1], ' ', guess[2], ' ', guess[3], ' ', guess[4]);
  flush(output);
  readln(frogs, snakes);
  if frogs = 4 then halt(0)
end;

{ {{say "guess_better"}} }
begin
  ask;
  best := frogs;
  for place := 1 to 4 do
  begin
    repeat
      inc(guess[place]);
      ask
    until frogs <> best;
    if frogs > best then best := frogs else guess[place] := 1
  end
end.
