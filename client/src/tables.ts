/** Tab-separated lines as a table that sorts and filters. */

export interface Table {
  columns: string[];
  rows: string[][];
}

export interface Order {
  column: number;
  descending: boolean;
}

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const names = new Intl.Collator("en", { numeric: true });

export function parseTable(lines: string[]): Table {
  const [header = [], ...rows] = lines.filter((line) => line.trim()).map((line) => line.split("\t"));
  // A user's file may begin with a title, or have rows that are longer than its header.
  const width = rows.reduce((most, row) => Math.max(most, row.length), header.length);
  return { columns: Array.from({ length: width }, (_, index) => header[index] ?? ""), rows };
}

export function records({ columns, rows }: Table): Record<string, string>[] {
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index] ?? ""])));
}

export function isNumeric(rows: string[][], column: number): boolean {
  return rows.some((row) => row[column]) && rows.every((row) => !row[column] || NUMBER.test(row[column]));
}

/** SPL2 comes before SPL10, and empty cells last in either direction. */
export function sortRows(rows: string[][], { column, descending }: Order): string[][] {
  const compare = isNumeric(rows, column) ? (a: string, b: string) => Number(a) - Number(b) : names.compare;
  return [...rows].sort((first, second) => {
    const [a, b] = [first[column], second[column]];
    if (!a || !b) return Number(!a) - Number(!b);
    return descending ? compare(b, a) : compare(a, b);
  });
}

/** Whether each word of the search stands somewhere in the cells. */
export function matches(cells: (string | number)[], search: string): boolean {
  const text = cells.join("\t").toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** As TSV. A cell that a spreadsheet would take for a formula begins with an apostrophe. */
export function tableText({ columns, rows }: Table): string {
  const safe = (cell: string) => (/^[=@]|^[+-]./.test(cell) && Number.isNaN(Number(cell)) ? `'${cell}` : cell);
  return [columns, ...rows].map((row) => `${row.map(safe).join("\t")}\n`).join("");
}
