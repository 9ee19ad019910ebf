{ Right, in the old style: it uses the contest's files, and ends each line with a space. }
var
  hand: array[0..1, 1..1300] of byte;
  gone, last: array[0..1] of integer;
  table: array[1..10] of byte;
  n, move, p, i, top, card: integer;
begin
  assign(input, 'JOC7.IN'); reset(input);
  assign(output, 'joc7.out'); rewrite(output);
  read(n);
  for p := 0 to 1 do
  begin
    read(card);
    while card <> 0 do begin inc(last[p]); hand[p, last[p]] := card; read(card) end
  end;
  for move := 0 to n - 1 do
  begin
    p := move mod 2;
    inc(gone[p]); inc(top); table[top] := hand[p, gone[p]];
    i := 1;
    while table[i] <> table[top] do inc(i);
    if i < top then
      while top >= i do begin inc(last[p]); hand[p, last[p]] := table[top]; dec(top) end;
    if gone[p] = last[p] then break
  end;
  for p := 0 to 1 do
  begin
    if gone[p] = last[p] then write(chr(ord('A') + p));
    for i := gone[p] + 1 to last[p] do write(hand[p, i], ' ');
    writeln
  end;
  if top = 0 then write(0);
  for i := 1 to top do write(table[i], ' ');
  close(output)
end.
