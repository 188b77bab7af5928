export const STYLES = `
@page { margin: 10mm; @bottom-right { content: counter(page) " / " counter(pages); font: 9pt sans-serif; color: #555 } }
* { box-sizing: border-box }
html { font: 14px/1.25 "Helvetica Neue", "Segoe UI", Arial, "Liberation Sans", sans-serif; color: #111; background: #fff;
  font-variant-numeric: tabular-nums; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { max-width: 68rem; margin: 1.5rem auto; padding: 0 1rem }
h1 { font: bold 2.1rem Georgia, "Liberation Serif", serif; margin: 0 0 .6rem }
h2 { font: bold 1.35rem Georgia, "Liberation Serif", serif; margin: .9rem 0 .55rem; padding-bottom: .1rem;
  border-bottom: 2px solid #22384f; color: #22384f; break-after: avoid }
.cards { columns: 2 24rem; column-gap: 1.2rem }
article { break-inside: avoid; padding-bottom: .7rem; overflow-x: auto }
article.wide { column-span: all }
article.long { break-inside: auto; overflow: visible }
h3 { display: flex; justify-content: space-between; align-items: baseline; gap: 1rem; margin: 0; padding: .15rem .4rem;
  font-size: 1.03rem; background: #dbe3ec; break-after: avoid }
h3 small { font-weight: normal; text-align: right }
article p { margin: .15rem .4rem; font-style: italic }
small { font-size: .86rem; color: #444 }
sup { font-size: .7rem; font-weight: normal; line-height: 0; color: #8a2b12; margin-left: .15rem }
sup a { color: inherit; text-decoration: none }
table { width: 100%; border-collapse: collapse }
th, td { padding: .1rem .4rem; border-bottom: 1px solid #d3d3d3; text-align: center }
thead th { font-size: .88rem; vertical-align: bottom; border-bottom: 1px solid #555; padding: .1rem .25rem }
th.key { text-align: left; padding-left: .4rem }
tbody th { font-weight: normal }
td { font-weight: 600 }
td.short { white-space: nowrap }
.list td { text-align: right }
.list td.worded { font-weight: normal; text-align: left }
table:not(.list) tbody tr:nth-child(even) { background: #f3f3f3 }
tr { break-inside: avoid }
.caption th { font-size: .8rem; font-style: italic; color: #444; border-bottom: 0; padding-bottom: 0 }
.caption th, .grouped th, .grouped .worded { box-shadow: inset 2px 0 #7d93aa; padding-left: .8rem }
ul { margin: .15rem 0; padding-left: 1.3rem }
ul ul { margin: 0; padding-left: 1rem; list-style: "– " }
li { margin: .12rem 0 }
.notes { columns: 2 24rem; column-gap: 2.6rem; margin: 0; padding-left: 1.8rem; font-size: .88rem }
.notes li { break-inside: avoid; margin: 0 0 .12rem }
@media print {
  html { font-size: 9pt; line-height: 1.2 }
  small, sup, thead th, .caption th, .notes { font-size: 1rem }
  small { font-style: italic }
  sup { vertical-align: baseline; font-style: normal }
  sup::before { content: "[" }
  sup::after { content: "]" }
  body { max-width: none; margin: 0; padding: 0 }
  article { overflow: visible }
}
`;

/** Cards stand in rows, so that one cut runs across the page. */
export const CARD_STYLES = `
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); gap: .8rem; columns: auto }
article { border: 1px solid #22384f; border-radius: .3rem; padding-bottom: .3rem }
article.wide { grid-column: 1 / -1 }
article.wide > ul { columns: 2 22rem; column-gap: 1.4rem }
article.wide li { break-inside: avoid; margin: 0 0 .2rem }
article.long { overflow-x: auto }
td.prose { font-weight: normal; text-align: left }
.list small::before { content: "· " }
h1, h3, td, th, li, p { overflow-wrap: break-word }
h3 { padding: .25rem .5rem; font-size: 1.12rem }
h3 > span { min-width: 0 }
h3 > small { flex: none; font-size: 1rem; font-style: normal; font-weight: bold; color: inherit }
thead th { font-weight: normal; color: #444; padding-top: .3rem }
table + table thead th { padding-top: .45rem }
.caption th { box-shadow: none; padding: .3rem .4rem 0 }
.total th, .total td { font-weight: bold; border-top: 1px solid #555; border-bottom: 0 }
ul { list-style: none; margin: .3rem .5rem 0; padding: 0 }
li { margin: .2rem 0 }
li small { font-style: italic }
@media print { article.long { overflow: visible } }
`;
