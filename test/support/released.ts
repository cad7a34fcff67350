// The questions whose answers test/golden/released holds. Each function takes the packages that it calls, so that
// the same questions can be put to another build.

export const TOWN = { pois: 12, trips: 48, longest: 7 };

/** A method's stops for the last 12 trips of the town, after two epochs on the others, as the bench asks for them. */
export async function benchAnswers({ loadMethod, queryOf }, town, name) {
  const method = await loadMethod(name, { epochs: 2 });
  const recommender = await method.fit({ ...town, trips: town.trips.slice(0, -12) }, { seed: 1 });
  const answers = recommender.recommend(town.trips.slice(-12).map(queryOf), { seed: 2 });
  recommender.dispose();
  return answers.map(({ stops }) => stops.join(" "));
}

const REQUESTS = [
  { start: "0", end: "1", length: 3 },
  { start: "2", end: "9", length: 5 },
  { start: "4", end: "4", length: 6, seed: 3 },
  { start: "7", end: "3", length: 6, allowRepeats: true },
  { start: "5", end: "8", length: 4, startTime: new Date(9 * 36e5), endTime: new Date(14 * 36e5) },
  { start: "1", end: "6", length: 5, include: ["11"] },
  { start: "2", end: "9", length: 5, exclude: ["5", "6"] },
  { start: "3", end: "10", length: 5, alternatives: 3 },
];

/** What `recommend` makes of each request with a model file: its itineraries, or "refused". */
export async function fileAnswers({ loadModel, recommend }, text) {
  const model = await loadModel(text);
  const answers = REQUESTS.map((request) => {
    try {
      return recommend(model, request)
        .map(({ stops }) => stops.map((stop) => stop.id).join(" "))
        .join(", ");
    } catch (error) {
      if (error.name !== "InputError") throw error;
      return "refused";
    }
  });
  model.dispose();
  return answers;
}
