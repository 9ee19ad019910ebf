{ Judge it with: fpc -O2 starter.pas && pondbot judge kuru -- ./starter }
program starter;

const
  Most = 1000;

var
  puzzles, puzzle, doors, statements, s, kind: integer;
  { Statement s allows animal[s] or other[s] at place[s]. In a plain statement the two are equal. }
  place, animal, other: array[1..Most] of integer;

{ Prints the order, 'Vice reseni' or 'Nema reseni'. }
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
