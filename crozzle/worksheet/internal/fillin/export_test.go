package fillin

var InOrder = inOrder
