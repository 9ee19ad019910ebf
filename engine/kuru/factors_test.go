package kuru

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestFactorsMultiplyToTheCount(t *testing.T) {
	random, kinds := rand.New(rand.NewPCG(3, 4)), map[FactorKind]int{}
	for range 5000 {
		p := Puzzle{Doors: 1 + random.IntN(9)}
		pick := func() int { return 1 + random.IntN(p.Doors) }
		for range random.IntN(p.Doors + 2) {
			p.Statements = append(p.Statements, Statement{Place: pick(), Animal: pick(), Other: pick()})
		}
		count, _ := p.Count()
		if count.Sign() == 0 {
			continue
		}
		product := big.NewInt(1)
		for _, factor := range p.Factors() {
			product.Mul(product, factor.Ways)
			kinds[factor.Kind]++
		}
		if product.Cmp(count) != 0 {
			t.Fatalf("%v: the factors %v make %v, and the count is %v", p, p.Factors(), product, count)
		}
	}
	if kinds[Spare] < 50 || kinds[Ring] < 10 || kinds[Unnamed] < 50 {
		t.Errorf("too few of some kind: %v", kinds)
	}
}
