// Training would freeze the page, so all of it happens here.

import { expose } from "comlink";
import { indexOfVisits, learnFrom, planDay } from "./learning";
import { tryMethod } from "./town";

const jobs = { tryMethod, learnFrom, planDay, indexOfVisits };
export type Jobs = typeof jobs;

expose(jobs);
