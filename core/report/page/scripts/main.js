import { paintArt } from './art.js';
import { connectAddress, connectKeys, connectLayers, connectTheme, connectZoom } from './controls.js';
import { byId, translatePage } from './dom.js';
import { showFindings } from './findings.js';
import { HeatMap } from './heat.js';
import { showLegend } from './legend.js';
import { LevelMap } from './map.js';
import { unpackReport } from './packing.js';
import { Playback } from './playback.js';
import { connectRunPanel } from './run_panel.js';
import { connectTimeline } from './timeline.js';

async function openReport() {
  connectTheme();
  const report = await unpackReport(byId('data').textContent ?? '');
  translatePage(report.words);
  const art = await Promise.all(report.art.map((layer) => paintArt(layer, report.level.bounds, report.leftOut)));
  const heat = report.heat && new HeatMap(report.heat);
  byId('fallback').hidden = true;
  byId('content').hidden = byId('theme').hidden = false;

  const playback = new Playback(report.runs);
  const map = new LevelMap(report, playback, art, heat);
  connectTimeline(playback);
  connectRunPanel(report.runs, playback);
  connectLayers(report, map);
  connectZoom(map);
  connectKeys(playback, map);
  showFindings(report, playback, map, heat);
  playback.follow('run', () => showLegend(report, playback.recording));
  document.addEventListener('theme', () => {
    map.repaint();
    showLegend(report, playback.recording);
  });
  const isMomentNamed = connectAddress(report, playback);
  if (!isMomentNamed && !matchMedia('(prefers-reduced-motion: reduce)').matches) playback.setPlaying(true);
}

await openReport();
