package catalogue_test

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
)

const (
	variant = textPath + ".Variant"
	oneOf   = "pondbot/commands/internal/play.OneOf"
)

// argumentMakers take a placeholder's name first.
var argumentMakers = []string{textPath + ".Str", textPath + ".Int", "pondbot/bot/terminal.blank"}

// tracer works out the strings that an expression can hold. It ignores the order of statements,
// and takes an array for all of its elements, so it may find too many but not too few.
type tracer struct {
	*source
	// given has every expression that is put into a variable, a field, a parameter or a result.
	given map[*types.Var][]ast.Expr
}

// untraceable stands for a value that no one expression gives.
var untraceable = &ast.BadExpr{}

func newTracer(s *source, files []*ast.File) tracer {
	t := tracer{s, map[*types.Var][]ast.Expr{}}
	for _, file := range files {
		ast.PreorderStack(file, nil, func(node ast.Node, stack []ast.Node) bool {
			t.note(node, stack)
			declared, isFunction := node.(*ast.FuncDecl)
			return !isFunction || t.function(declared.Name) != oneOf // its calls are noted one by one
		})
	}
	return t
}

func (t tracer) give(to types.Object, value ast.Expr) {
	if v, ok := to.(*types.Var); ok && v != nil {
		t.given[v.Origin()] = append(t.given[v.Origin()], value)
	}
}

func (t tracer) note(node ast.Node, stack []ast.Node) {
	switch n := node.(type) {
	case *ast.AssignStmt:
		for i, target := range n.Lhs {
			t.give(t.named(target), nth(n.Rhs, i, len(n.Lhs)))
			if n.Tok != token.ASSIGN && n.Tok != token.DEFINE {
				t.give(t.named(target), untraceable)
			}
		}
	case *ast.ValueSpec:
		for i, name := range n.Names {
			if n.Values != nil {
				t.give(t.named(name), nth(n.Values, i, len(n.Names)))
			}
		}
	case *ast.RangeStmt:
		t.give(t.named(n.Key), untraceable)
		t.give(t.named(n.Value), n.X)
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			t.give(t.named(n.X), untraceable)
		}
	case *ast.CompositeLit:
		for field, value := range t.fields(n) {
			t.give(field, value)
		}
	case *ast.CallExpr:
		t.noteCall(n)
	case *ast.ReturnStmt:
		for i, results := 0, t.enclosing(stack).Results(); n.Results != nil && i < results.Len(); i++ {
			t.give(results.At(i), nth(n.Results, i, results.Len()))
		}
	case *ast.Ident:
		// A function that is handed on may be called with anything.
		if f, ok := t.Uses[n].(*types.Func); ok && !isCalled(n, stack) {
			for parameter := range f.Signature().Params().Variables() {
				t.give(parameter, untraceable)
			}
		}
	}
}

func nth(values []ast.Expr, i, targets int) ast.Expr {
	if len(values) != targets {
		return untraceable
	}
	return values[i]
}

func isCalled(name ast.Expr, stack []ast.Node) bool {
	switch parent := stack[len(stack)-1].(type) {
	case *ast.SelectorExpr, *ast.IndexExpr, *ast.IndexListExpr:
		return isCalled(parent.(ast.Expr), stack[:len(stack)-1])
	case *ast.CallExpr:
		return parent.Fun == name
	}
	return false
}

func (t tracer) enclosing(stack []ast.Node) *types.Signature {
	for _, node := range slices.Backward(stack) {
		switch f := node.(type) {
		case *ast.FuncLit:
			return t.TypeOf(f).(*types.Signature)
		case *ast.FuncDecl:
			return t.TypeOf(f.Name).(*types.Signature)
		}
	}
	return nil
}

// fields is empty unless the literal is a struct.
func (t tracer) fields(literal *ast.CompositeLit) map[types.Object]ast.Expr {
	of := t.TypeOf(literal).Underlying()
	if pointer, ok := of.(*types.Pointer); ok {
		of = pointer.Elem().Underlying()
	}
	fields := map[types.Object]ast.Expr{}
	if structure, ok := of.(*types.Struct); ok {
		for i, element := range literal.Elts {
			if pair, keyed := element.(*ast.KeyValueExpr); keyed {
				fields[t.named(pair.Key)] = pair.Value
			} else {
				fields[structure.Field(i)] = element
			}
		}
	}
	return fields
}

func (t tracer) noteCall(call *ast.CallExpr) {
	signature, ok := t.TypeOf(call.Fun).Underlying().(*types.Signature)
	if !ok || t.Types[call.Fun].IsType() {
		return
	}
	for i, arg := range call.Args {
		t.give(signature.Params().At(min(i, signature.Params().Len()-1)), arg)
	}
	if t.function(call.Fun) == oneOf {
		name, _, _ := types.LookupFieldOrMethod(t.TypeOf(call).(*types.Slice).Elem(), false, nil, "Name")
		t.give(name, call)
	}
}

// strings returns the keys that e can hold or, for an argument, its names. It is empty if it cannot tell.
func (t tracer) strings(e ast.Expr, following ...*types.Var) []string {
	if value := t.Types[e].Value; value != nil && value.Kind() == constant.String {
		return []string{constant.StringVal(value)}
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident, *ast.SelectorExpr:
		v, _ := t.named(e).(*types.Var)
		return t.held(v, following)
	case *ast.IndexExpr:
		return t.strings(e.X, following...)
	case *ast.KeyValueExpr:
		return t.strings(e.Value, following...)
	case *ast.CompositeLit:
		for field, value := range t.fields(e) {
			if field.Name() == "Name" { // of a commands.Blank
				return t.strings(value, following...)
			}
		}
		return union(e.Elts, func(element ast.Expr) []string { return t.strings(element, following...) })
	case *ast.CallExpr:
		return t.returned(e, following)
	}
	return nil
}

func (t tracer) held(v *types.Var, following []*types.Var) []string {
	if v == nil || slices.Contains(following, v.Origin()) {
		return nil
	}
	following = append(slices.Clip(following), v.Origin())
	return union(t.given[v.Origin()], func(value ast.Expr) []string { return t.strings(value, following...) })
}

func (t tracer) returned(call *ast.CallExpr, following []*types.Var) (keys []string) {
	switch function := t.function(call.Fun); {
	case slices.Contains(argumentMakers, function):
		return t.strings(call.Args[0], following...)
	case function == variant || function == oneOf:
		prefix := t.Types[call.Args[0]].Value
		for _, member := range union(call.Args[1:], t.members) {
			if prefix != nil {
				keys = append(keys, constant.StringVal(prefix)+member)
			}
		}
		return keys
	}
	if signature, ok := t.TypeOf(call.Fun).(*types.Signature); ok && signature.Results().Len() == 1 {
		return t.held(signature.Results().At(0), following)
	}
	return nil
}

// members returns a constant's value, or else those of all the constants of e's type.
// It leaves out an empty one, which stands for none.
func (t tracer) members(e ast.Expr) (values []string) {
	of := t.TypeOf(e)
	if slice, ok := of.(*types.Slice); ok {
		of = slice.Elem()
	}
	named, ok := types.Unalias(of).(*types.Named)
	if !ok || t.Types[e].Value != nil {
		return t.strings(e)
	}
	scope := named.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		c, ok := scope.Lookup(name).(*types.Const)
		if ok && types.Identical(c.Type(), named) && constant.StringVal(c.Val()) != "" {
			values = append(values, constant.StringVal(c.Val()))
		}
	}
	return values
}

// union is empty if any part is, so that one unknown value makes the whole unknown.
func union(parts []ast.Expr, trace func(ast.Expr) []string) (all []string) {
	for _, part := range parts {
		found := trace(part)
		if len(found) == 0 {
			return nil
		}
		all = append(all, found...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}
