/** The last `chars` characters of a stream of any length. */
export class Tail {
  private text = "";

  constructor(private readonly chars: number) {}

  add(text: string): void {
    this.text += text;
    // Trimming copies, so it waits until there is as much to drop as to keep.
    if (this.text.length > 2 * this.chars) this.text = this.toString();
  }

  toString(): string {
    if (this.text.length <= this.chars) return this.text;
    return this.text.slice(this.text.length - this.chars).replace(/^[\udc00-\udfff]/, "");
  }
}
