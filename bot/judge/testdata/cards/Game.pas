unit Game;

interface

procedure PlayCards;

implementation

procedure PlayCards;
var
  pile: array[0..2, 1..9000] of integer;
  gone, last: array[0..2] of integer;
  moves, card, p, i: integer;

  procedure add(p, card: integer);
  begin
    inc(last[p]);
    pile[p, last[p]] := card
  end;

begin
  for p := 0 to 2 do begin gone[p] := 0; last[p] := 0 end;
  read(moves);
  for p := 0 to 1 do
    repeat
      read(card);
      if card <> 0 then add(p, card)
    until card = 0;
  p := 1;
  repeat
    p := 1 - p;
    dec(moves);
    inc(gone[p]);
    add(2, pile[p, gone[p]]);
    i := 1;
    while pile[2, i] <> pile[2, last[2]] do inc(i);
    if i < last[2] then
      while last[2] >= i do begin add(p, pile[2, last[2]]); dec(last[2]) end
  until (moves = 0) or (gone[p] = last[p]);
  for p := 0 to 2 do
  begin
    for i := gone[p] + 1 to last[p] do write(pile[p, i], ' ');
    if gone[p] = last[p] then write(copy('AB0', p + 1, 1));
    writeln
  end
end;

end.
