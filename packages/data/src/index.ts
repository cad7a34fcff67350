export { CITY_NAMES, loadCity } from "./cities";
export { UnavailableError } from "./obtain";
export { syntheticTown, type TownOptions } from "./town";
