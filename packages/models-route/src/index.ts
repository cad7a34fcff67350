export { type RouteOptions, route } from "./route";
