{ {{say "judge_with"}} fpc -O2 starter.pas && pondbot judge cards -- ./starter }
program starter;

type
  { {{say "pile_pascal"}} }
  TPile = record
    card: array[1..20000] of integer;
    gone, last: integer
  end;

var
  hands: array[0..1] of TPile;
  table: TPile;
  moves, turn, player, card: integer;

procedure add(var pile: TPile; card: integer);
begin
  inc(pile.last);
  pile.card[pile.last] := card
end;

procedure print(var pile: TPile; ifEmpty: char);
var
  i: integer;
begin
  for i := pile.gone + 1 to pile.last - 1 do write(pile.card[i], ' ');
  if pile.gone < pile.last then writeln(pile.card[pile.last]) else writeln(ifEmpty)
end;

begin
  read(moves);
  for player := 0 to 1 do
    repeat
      read(card);
      if card <> 0 then add(hands[player], card)
    until card = 0;

  for turn := 0 to moves - 1 do
  begin
    player := turn mod 2;
    inc(hands[player].gone);
    add(table, hands[player].card[hands[player].gone])
    { {{say "captures"}} }
  end;

  print(hands[0], 'A');
  print(hands[1], 'B');
  print(table, '0')
end.
