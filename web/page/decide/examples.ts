// Recipes of the cookbook, on the sheets in examples/.
import foods from "../../../examples/foods.csv";
import grants from "../../../examples/grants.csv";
import invoices from "../../../examples/invoices.csv";
import parcels from "../../../examples/parcels.csv";
import roadmap from "../../../examples/roadmap.csv";
import squad from "../../../examples/squad.csv";
import type { Options } from "../engine/jobs";

interface Example {
  title: string;
  question: string;
  fileName: string;
  text: string;
  options: Options;
}

export const EXAMPLES: Example[] = [
  {
    title: "A squad",
    question: "Five players for 35, at most two from a club.",
    fileName: "squad.csv",
    text: squad,
    options: {
      maximize: ["points"],
      rules: ["price <= 35", "count = 5", "count <= 2 per club", "count = 1 where position = GK"],
    },
  },
  {
    title: "A roadmap",
    question: "Projects that need each other, under two budgets.",
    fileName: "roadmap.csv",
    text: roadmap,
    options: { budget: ["weeks=26", "money=90000"], group_limits: ["hosting=1:1"] },
  },
  {
    title: "The cheapest diet",
    question: "Enough protein and little salt, for the least money.",
    fileName: "foods.csv",
    text: foods,
    options: {
      minimize: ["price"],
      copies: ["4"],
      rules: ["calories = 1900..2300", "protein >= 90", "salt <= 2", "distinct food >= 5"],
    },
  },
  {
    title: "Grants, shared out",
    question: "Each district gets a fifth of what is spent.",
    fileName: "grants.csv",
    text: grants,
    options: {
      rules: ["cost <= 200", "cost >= 20% of total cost per district", "average risk <= 2.5"],
    },
  },
  {
    title: "Two vans",
    question: "Which parcels go into which van?",
    fileName: "parcels.csv",
    text: parcels,
    options: { into: ["Red,Blue"], rules: ["weight <= 500 per slot"] },
  },
  {
    title: "A payment's invoices",
    question: "The fewest invoices that add up to 1,211.75.",
    fileName: "invoices.csv",
    text: invoices,
    options: {
      minimize: ["count"],
      where: ["customer = Acme and due < 2027-03-01"],
      rules: ["amount = 1211.75"],
    },
  },
];
