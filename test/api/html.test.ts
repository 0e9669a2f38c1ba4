import { expect, test } from "vitest";
import { renderHtml } from "../../src/report/html/page.js";
import { redact } from "../../src/report/redact.js";
import { mapOf, type Value } from "../../src/values/value.js";
import { caseResult, findingOf, raised, returned, suiteResult, table } from "../support/results.js";

function pageOf(...findings: ReturnType<typeof findingOf>[]): string {
  const result = suiteResult(caseResult({ findings }));
  return renderHtml(redact(result), result);
}

const textOf = (page: string): string =>
  page
    .replace(/<style>[^]*<\/style>/, "")
    .replace(/<[^>]+>/g, " ")
    .replace(/ +/g, " ");

test("marks the differing cells and no others", () => {
  const page = pageOf(
    findingOf(
      [table({ a: [1n] })],
      returned(table({ a: [1n, 2n], b: [3n, 4n] })),
      returned(table({ a: [1n, 2n], b: [3n, 5n] })),
    ),
  );
  expect(page.match(/<mark>.*?<\/mark>/g)).toEqual(["<mark>4</mark>", "<mark>5</mark>"]);
});

test("counts every differing row of a large fixture, past those that a mismatch lists", () => {
  const cells = (make: (row: number) => Value) => Array.from({ length: 1000 }, (_, row) => make(row));
  const id = cells(BigInt);
  const before = table({ id, total: cells((row) => row + 0.5), region: cells(() => "north") });
  const after = table({
    id,
    total: cells((row) => row + (row % 4 ? 0.5 : 2.5)),
    region: cells((row) => (row < 850 ? "north" : null)),
  });
  const finding = findingOf([before], returned(mapOf({ sales: before })), returned(mapOf({ sales: after })));
  const text = textOf(pageOf({ ...finding, originalSize: 1000 }));
  expect(text).toMatch(
    /total 25.0% \(250 rows\).* \+2 250 rows region 15.0% \(150 rows\) &#34;north&#34; → null 150 rows/,
  );
  expect(text).toContain("960 more rows");
});

test("keeps anyone's text as text", () => {
  const hostile = `</td></style><script>alert(1)</script><img src=x onerror="a">'\u202e`;
  const frame = table({ [hostile]: [hostile] });
  const page = pageOf(findingOf([frame], returned(mapOf({ [hostile]: frame })), raised(hostile, hostile)));
  expect(page).not.toMatch(/<script|<img|onerror="|\u202e/);
  expect(page).toContain("&#60;script&#62;");
});

test("holds no value when it is given only the report", () => {
  const finding = findingOf([table({ a: ["secret"] })], returned("secret"), returned("other"));
  expect(pageOf(finding)).toContain("secret");
  expect(renderHtml(redact(suiteResult(caseResult({ findings: [finding] }))))).not.toContain("secret");
});
