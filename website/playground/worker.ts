// Training would freeze the page, so all of it happens here.

import { expose } from "comlink";
import { learnFrom, planDay } from "./own-files";
import { tryMethod } from "./town";

const jobs = { tryMethod, learnFrom, planDay };
export type Jobs = typeof jobs;

expose(jobs);
