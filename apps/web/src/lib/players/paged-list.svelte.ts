export const FIRST_PAGE = 10;
const LATER_PAGE = 20;

/** A long list that is read only as far as it is shown, and one item further to know if it goes on. */
export class PagedList<Item> {
  readonly #readFirst: (count: number) => Promise<readonly Item[]>;
  #items: readonly Item[];
  #count = $state(FIRST_PAGE);

  constructor(items: readonly Item[], readFirst: (count: number) => Promise<readonly Item[]>) {
    this.#items = $state.raw(items);
    this.#readFirst = readFirst;
  }

  get shown(): readonly Item[] {
    return this.#items.slice(0, this.#count);
  }

  get hasMore(): boolean {
    return this.#items.length > this.#count;
  }

  async showMore(): Promise<void> {
    const count = this.#count + LATER_PAGE;
    this.#items = await this.#readFirst(count + 1);
    this.#count = count;
  }
}
