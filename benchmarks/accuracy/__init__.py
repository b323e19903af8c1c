"""How often the labels agree with those that follow from a treebank's trees."""
