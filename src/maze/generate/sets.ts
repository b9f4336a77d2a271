/** Keeps track of which cells are joined to which. */
export class Sets {
  /** A root holds the negative of its set's size. */
  #parents: Int32Array;

  constructor(cells: number) {
    this.#parents = new Int32Array(cells).fill(-1);
  }

  /** Says whether the two were apart until now. */
  join(one: number, other: number): boolean {
    const parents = this.#parents;
    const here = this.#rootOf(one);
    const there = this.#rootOf(other);
    if (here === there) return false;
    const larger = parents[here] < parents[there] ? here : there;
    parents[larger] = parents[here] + parents[there];
    parents[here + there - larger] = larger;
    return true;
  }

  #rootOf(cell: number): number {
    const parents = this.#parents;
    let root = cell;
    while (parents[root] >= 0) root = parents[root];
    if (root !== cell) parents[cell] = root;
    return root;
  }
}
