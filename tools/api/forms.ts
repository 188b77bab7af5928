// What a ruleset itself has to offer a form that is still blank.
export { OpenTable } from "./calls/open-table.js";
export { catalogueStock, stockUnits, type StockUnit } from "./studies/stock-units.js";
