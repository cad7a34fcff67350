import { groupedBy } from "@artrip/core/internal";
import type { Definition } from "../report/words";
import { type Estimate, marginOf } from "../statistics";
import { percent } from "./log";
import { meanOver, type Scores, type Targets, TOP } from "./measure";
import { FITTED, PLAIN, type Variant } from "./mechanisms";

/** One mechanism on one network, with its scores averaged over the seeds. */
export interface Row extends Omit<Variant, "offsets"> {
  group: string;
  totals: Scores;
}

const TERMS: Definition[] = [
  [
    "Target",
    "The item that really came next. It is a repeat if the user has had it before, and otherwise new.",
  ],
  [`Hit@${TOP}`, `How often the target is among the ${TOP} best items. Higher is better.`],
  [
    `NDCG@${TOP}`,
    "The same, but a hit counts for less the lower it stands: 1 in first place, and 0.29 in tenth.",
  ],
  [
    "Loss",
    "The cross-entropy of the target. Lower is better. A rule gives no probabilities, and so has none.",
  ],
  ["Greedy repeats", "How often the best item is a repeat."],
  [
    "Sampled repeats",
    "How often an item drawn by its probability is a repeat. If those are right, it matches the real data.",
  ],
];

const MEANINGS: Record<string, string> = {
  GRU: "A recurrent network.",
  LSTM: "A recurrent network with a memory cell.",
  SASRec: "A network with one block of self-attention (Kang and McAuley, 2018).",
  [PLAIN]: "The network alone.",
  "rule: ban seen": "Items that the user has had come last.",
  "rule: seen first": "Items that the user has had come first, in the network's order.",
  "rule: most frequent first":
    "Items are ordered by how often the user has had them, and ties by the network.",
  [FITTED]: "Sixteen numbers, fitted after training, that raise or lower the items that the user has had.",
  "bias and penalty": "The fitted bias, and then the odds of each repeat divided by the strength.",
  "repeat bias, trained":
    "The same numbers, as a layer that trains with the network and sees only what it reads.",
  drifting: "A term of the loss that grows when two positions favour one item. The strength is its weight.",
  "drifting, the paper's cosine": "Drifting that compares two positions' logits by their cosine.",
  unlikelihood: "A term of the loss that lowers the chance of earlier targets. The strength is its weight.",
};

export function keyOf(rows: Row[]): Definition[] {
  const names = new Set([...rows.map(({ group }) => group), ...rows.map(({ mechanism }) => mechanism)]);
  return [...TERMS, ...Array.from(names, (name): Definition => [name, MEANINGS[name]])];
}

const points = (share: number): string => (100 * Math.abs(share)).toFixed(2);

function verdictOn(lead: Estimate): string {
  if (lead.freedom === 0) return "One test user is too few to say which is better.";
  if (Math.abs(lead.mean) + marginOf(lead) < 1e-4) return "The two are level.";
  const gap = `${points(lead.mean)} ± ${points(marginOf(lead))} points`;
  if (Math.abs(lead.mean) <= marginOf(lead)) return `The gap of ${gap} is within its interval.`;
  return `The ${lead.mean > 0 ? "bias" : "rule"} is ahead, by ${gap}.`;
}

/** For each network, the fitted bias beside the best rule, and what it does to the repeats. */
export function findingsOf(rows: Row[], targets: Targets, dataRepeats: number): string[] {
  return groupedBy(rows, ({ group }) => group).flatMap((own) => {
    const mean = ({ totals }: Row, score: keyof Scores) =>
      (meanOver(totals[score], targets) as Estimate).mean;
    const [plain, fitted] = [PLAIN, FITTED].map(
      (name) => own.find(({ mechanism }) => mechanism === name) as Row,
    );
    const [rule] = own.filter(({ isRule }) => isRule).sort((a, b) => mean(b, "ndcg") - mean(a, "ndcg"));
    const leads = fitted.totals.ndcg.map((value, at) => value - rule.totals.ndcg[at]);
    return [
      `${plain.group}: NDCG@${TOP} is ${percent(mean(plain, "ndcg"))} alone, ${percent(mean(fitted, "ndcg"))} with the repeat bias, and ` +
        `${percent(mean(rule, "ndcg"))} with the best rule, “${rule.mechanism.replace("rule: ", "")}”. ${verdictOn(meanOver(leads, targets) as Estimate)}`,
      `${plain.group}: ${percent(dataRepeats)} of the targets are repeats. The network expects ${percent(mean(plain, "sampled"))}, ` +
        `and with the bias ${percent(mean(fitted, "sampled"))}.`,
    ];
  });
}
