import { expect, test } from "vitest";
import { matches, parseTable, sortRows, tableText } from "./tables";

const sorted = (cells: string[], descending = false) =>
  sortRows(
    cells.map((cell) => [cell]),
    { column: 0, descending },
  ).flat();

test("numbers sort by value, exponents and signs included", () => {
  expect(sorted(["2e-5", "-0.7", "1e-30", "-0.25", "10"])).toEqual(["-0.7", "-0.25", "1e-30", "2e-5", "10"]);
});

test("SPL2 comes before SPL10", () => {
  expect(sorted(["SPL10", "SPL2"])).toEqual(["SPL2", "SPL10"]);
});

test("empty cells come last in either direction", () => {
  expect([sorted(["", "1", "2"]), sorted(["", "1", "2"], true)]).toEqual([
    ["1", "2", ""],
    ["2", "1", ""],
  ]);
});

test("a title above the header hides no column", () => {
  expect(parseTable(["# TPM", "gene\tleaf\troot"]).columns).toHaveLength(3);
});

test("a search needs all its words, in any cell and case", () => {
  expect([matches(["SPL8", "Chr1"], "chr1 spl"), matches(["SPL8", "Chr1"], "chr2 spl")]).toEqual([true, false]);
});

test("a downloaded table holds no formula, and its numbers and strands stay as they are", () => {
  const text = tableText({ columns: ["name", "gravy", "strand"], rows: [["=cmd()", "-0.5", "-"]] });
  expect(text).toBe("name\tgravy\tstrand\n'=cmd()\t-0.5\t-\n");
});
