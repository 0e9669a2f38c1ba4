/** Colour is never the only sign: a status has its word, and a marked cell its underline. */
export const STYLES = `
:root { color-scheme: light dark; --page: #fff; --panel: #f6f8fa; --text: #1f2328; --soft: #59636e; --rule: #d1d9e0;
  --link: #0969da; --passed: #1a7f37; --failed: #c1202c; --error: #8a5a00; --mark: #ffe2de; --note: #fff5c9;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace }
@media (prefers-color-scheme: dark) { :root { --page: #0d1117; --panel: #161c24; --text: #e6edf3; --soft: #9ea7b3;
  --rule: #3d444d; --link: #6cb0ff; --passed: #56d364; --failed: #ff9492; --error: #e3b341; --mark: #4a1c1f; --note: #362d10 } }
* { box-sizing: border-box }
body { margin: 0 auto; padding: 1.5rem; max-width: 84rem; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.6rem; margin: 0 } h2 { font-size: 1.25rem; margin: 0 } h3 { font-size: 1.05rem; margin: 0 }
p, ul { margin: .5rem 0 } ul { padding-left: 1.2rem }
a { color: var(--link) }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px }
code, samp, pre, dt, .data, .code { font: 13px/1.5 var(--mono) }
h3 code { font-size: .95em }
samp, pre { white-space: pre-wrap } pre { margin: 0 }
small, .aside, footer, td i { color: var(--soft) } .aside, footer { font-size: 13px }
.passed { color: var(--passed) } .failed { color: var(--failed) } .error { color: var(--error) }
mark { background: var(--mark); color: var(--failed); font-weight: 700; text-decoration: underline; padding: 1px 3px; border-radius: 3px }
mark i { color: inherit }
section, footer { margin-top: 1.5rem; padding-top: 1rem; border-top: 1px solid var(--rule) }
article { margin: 1rem 0; padding: 1rem; border: 1px solid var(--rule); border-left: 4px solid var(--failed); border-radius: 6px }
article.accepted { border-left-color: var(--soft) } article.trouble { border-left-color: var(--error) }
summary { cursor: pointer; font-weight: 600; margin: .6rem 0 .3rem }
figure { margin: .6rem 0; min-width: 0 } figcaption { font-weight: 600; font-size: 13px; margin-bottom: .25rem }
.witness, .outputs { display: flex; flex-wrap: wrap; gap: 0 1.5rem } .witness div { max-width: 100% }
.scroll { overflow-x: auto; width: fit-content; max-width: 100%; border: 1px solid var(--rule); border-radius: 6px }
table { border-collapse: collapse; overflow-wrap: normal }
th, td { padding: .25rem .6rem; text-align: left; vertical-align: top }
thead { background: var(--panel) } tbody tr { border-top: 1px solid var(--rule) } tbody:first-child tr:first-child { border: 0 }
.data td { white-space: pre } .data th small { display: block; font-weight: 400 } .number { text-align: right }
.data tbody th, .source th, .timeline tbody th { color: var(--soft); font-weight: 400; text-align: right }
.source tbody tr { border: 0 } .source tbody tr.gap { border-top: 1px dashed var(--rule) }
.source th, .source td { padding-block: 0; font-size: 13px } .code { white-space: pre } .noted { background: var(--note) }
.note { margin: .2rem 0 .4rem; padding-left: .6rem; border-left: 2px solid var(--error) } .note p { margin: 0 }
.timeline .diverges th { box-shadow: inset 4px 0 var(--failed); color: var(--failed); font-weight: 700 }
.timeline td { max-width: 34rem; overflow-wrap: anywhere } .timeline .fault { background: var(--note) }
dl { display: grid; grid-template-columns: auto 1fr; gap: 0 .6rem; margin: 0 } dd { margin: 0; min-width: 0 }
meter { width: 6rem; vertical-align: middle } meter::-webkit-meter-optimum-value { background: var(--failed) }
meter::-moz-meter-bar { background: var(--failed) }
svg { max-width: 100%; height: auto; font-size: 12px } svg text { fill: var(--text) } svg .limit { stroke: var(--text); stroke-dasharray: 3 2 } svg .axis { stroke: var(--rule) }
svg .reference { color: var(--soft) } svg .candidate { color: var(--link) }
`;
