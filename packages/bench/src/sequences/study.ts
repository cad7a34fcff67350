import { groupedBy } from "@artrip/core/internal";
import { tableAsMarkdown } from "../report/markdown";
import { definitions, gallery, list, reportPage, tableAsHtml, text } from "../report/page";
import type { Table } from "../report/tables";
import { percent } from "./log";
import { type Measure, nameOf, type Study, type StudyPoint } from "./study-data";
import { plotOf } from "./study-plot";

export type { Measure, Study, StudyPoint };

/** The study with its repeats as one more measure. */
function flattened(study: Study): Study {
  const repeats = { key: "repeats", label: study.repeatsLabel, isShare: true, isRepeats: true };
  return {
    ...study,
    measures: [...study.measures, repeats],
    points: study.points.map((point) => ({ ...point, values: { ...point.values, repeats: point.repeats } })),
  };
}

function cellOf({ values, margins = {} }: StudyPoint, { key, isShare }: Measure): string {
  if (values[key] === undefined) return "-";
  const value = isShare ? percent(values[key]) : values[key].toFixed(3);
  if (margins[key] === undefined) return value;
  return `${value} ± ${isShare ? (100 * margins[key]).toFixed(1) : margins[key].toFixed(3)}`;
}

/** For each model, its main table and then any further ones. */
function tablesOf({ points, measures, dataRepeats }: Study): Table[] {
  return groupedBy(points, ({ group }) => group).flatMap((own) =>
    groupedBy(measures, ({ detail }) => detail).map((columns) => {
      const body = own.map((point) => [nameOf(point), ...columns.map((column) => cellOf(point, column))]);
      if (dataRepeats !== undefined && columns.some(({ isRepeats }) => isRepeats))
        body.push([
          "the real data",
          ...columns.map(({ isRepeats }) => (isRepeats ? percent(dataRepeats) : "-")),
        ]);
      const title = [own[0].group, columns[0].detail].filter(Boolean).join(". ") || "Each mechanism";
      const asides = columns.flatMap(({ isAside }, at) => (isAside ? at + 1 : []));
      return { title, notes: [], asides, head: ["Mechanism", ...columns.map(({ label }) => label)], body };
    }),
  );
}

export function studyAsMarkdown(study: Study): string {
  const tables = tablesOf(flattened(study));
  const last = tables.length - 1;
  const notes = [...(study.findings ?? []), ...study.notes];
  return tables
    .map((table, at) =>
      tableAsMarkdown({ ...table, title: `${study.title}: ${table.title}`, notes: at === last ? notes : [] }),
    )
    .join("\n");
}

/** The study as tables, as JSON, as a plot for each measure, and as a page with all of them, by file name. */
export async function studyFiles(name: string, study: Study): Promise<Record<string, string>> {
  const flat = flattened(study);
  const figures = await Promise.all(
    flat.measures
      .filter(({ detail }) => !detail)
      .map(async (measure) => ({ key: measure.key, ...(await plotOf(flat, measure)) })),
  );
  const tables = tablesOf(flat).map((table, at) => tableAsHtml({ ...table, id: `table-${at + 1}` }));
  const page = reportPage(
    study.title,
    [text("p", "This page shows what each way of handling repeats gains and costs.")],
    [
      { id: "findings", title: "Findings", parts: study.findings?.length ? [list(study.findings)] : [] },
      { id: "plots", title: "Plots", parts: [gallery(figures, "figures")] },
      { id: "tables", title: "Tables", parts: tables },
      { id: "method", title: "Method", parts: [list(study.notes)] },
      {
        id: "key",
        title: "What the words mean",
        parts: definitions("Scores and mechanisms", study.key ?? []),
      },
    ],
  );
  return {
    [`${name}.md`]: studyAsMarkdown(study),
    [`${name}.json`]: `${JSON.stringify(study, null, 2)}\n`,
    [`${name}.html`]: page,
    ...Object.fromEntries(figures.map(({ key, svg }) => [`${name}-${key}.svg`, svg])),
  };
}
