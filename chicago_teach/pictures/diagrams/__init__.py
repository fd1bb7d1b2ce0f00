"""Tree diagrams, Venn diagrams and two-way tables, for widgets, questions and paper."""
