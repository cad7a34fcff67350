import { join } from "node:path";
import { CITY_NAMES, loadCity, readVisits } from "../../data/dist/index.js";

const LOGS = { tokyo: "Asia/Tokyo", weeplaces: "UTC" };

/** The five cities, and the two check-in logs in the folder that the command line names. */
export async function readAll() {
  const [folder] = process.argv.slice(2);
  if (!folder) {
    console.error("Name the folder that holds tokyo-visits.csv, tokyo-pois.csv and the same for weeplaces.");
    process.exit(2);
  }
  const logs = Object.entries(LOGS).map(async ([name, timeZone]) => {
    const [visits, pois] = ["visits", "pois"].map((kind) => join(folder, `${name}-${kind}.csv`));
    return { ...(await readVisits(visits, { pois, timeZone })).dataset, name };
  });
  return {
    logs: await Promise.all(logs),
    cities: await Promise.all(CITY_NAMES.map((name) => loadCity(name))),
  };
}
