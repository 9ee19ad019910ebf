{ {{say "judge_with"}} fpc -O2 starter.pas && pondbot judge kuru -- ./starter }
program starter;

const
  Most = 1000;

var
  puzzles, puzzle, doors, statements, s, kind: integer;
  { {{say "statement"}} }
  place, animal, other: array[1..Most] of integer;

{ {{say "solve_prints"}} }
procedure solve;
begin
  writeln('Vice reseni')
end;

begin
  read(puzzles);
  for puzzle := 1 to puzzles do
  begin
    read(doors, statements);
    for s := 1 to statements do
    begin
      read(kind, place[s], animal[s]);
      if kind = 2 then read(other[s]) else other[s] := animal[s]
    end;
    solve
  end
end.
