import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "@artrip/data/write";
import type { CellResult } from "./job";
import { checksumOf } from "./version";

/** Finished cells by key. */
export interface CellStore {
  read(key: string): CellResult | undefined;
  write(key: string, cell: CellResult): Promise<void>;
}

export function cellStore(out: string): CellStore {
  const folder = join(out, "cells");
  mkdirSync(folder, { recursive: true });
  const fileOf = (key: string) => join(folder, `${key}.txt`);
  return {
    read(key) {
      if (!existsSync(fileOf(key))) return undefined;
      const [checksum, json = ""] = readFileSync(fileOf(key), "utf8").split("\n");
      return checksum === checksumOf(json) ? JSON.parse(json) : undefined;
    },
    // No fsync: a cell that a power cut damages fails its checksum and is run again.
    write(key, cell) {
      const json = JSON.stringify(cell);
      return writeWhole(fileOf(key), `${checksumOf(json)}\n${json}\n`, { sync: false });
    },
  };
}
