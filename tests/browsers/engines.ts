import { findBrowser } from '../../cli/checks/find-browser'
import { findProgram } from '../../cli/system/find-program'
import { CHROMIUM_FLAGS } from '../support/chromium-flags'
import { ageToSafari16 } from './page-scripts'

export interface Engine {
  name: string
  /** The command of its WebDriver server, but for the port. */
  driver: () => [string, ...string[]]
  capabilities: () => object
  env?: NodeJS.ProcessEnv
  /** Files for its home folder. */
  home?: Record<string, string>
  /** Its window can't be as narrow as a phone, so WebDriver BiDi sizes the page in it. */
  sizesByBidi?: boolean
  beforeEachPage?: () => void
}

function need(found: string | undefined, what: string, how: string): string {
  if (!found) throw new Error(`${what} is not on PATH. ${how}`)
  return found
}

function fromDebian(names: string[], packageName: string): string {
  const how = `On Debian or Ubuntu: apt-get install ${packageName}`
  return need(findProgram(names), names[0], how)
}

const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  // Or it would go around a proxy that refuses it.
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
}

const firefox: Engine = {
  name: 'firefox',
  driver: () => [
    need(
      findProgram(['geckodriver']),
      'geckodriver',
      'Get it from Mozilla, or with: micromamba install -c conda-forge geckodriver',
    ),
    '--websocket-port=0',
  ],
  capabilities: () => ({
    browserName: 'firefox',
    'moz:firefoxOptions': {
      binary: fromDebian(['firefox', 'firefox-esr'], 'firefox-esr'),
      args: ['--headless'],
      prefs: {
        ...QUIET_FIREFOX,
        'network.proxy.allow_hijacking_localhost': true,
        'network.proxy.testing_localhost_is_secure_when_hijacked': true,
        'ui.useOverlayScrollbars': 1,
      },
    },
  }),
  // Without it, a release of Firefox ignores `services.settings.server`.
  env: { MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
  sizesByBidi: true,
}

const webkit: Engine = {
  name: 'webkit',
  driver: () => [
    fromDebian(['xvfb-run'], 'xvfb xauth'),
    '--auto-servernum',
    '--server-args=-screen 0 1600x1200x24',
    fromDebian(['WebKitWebDriver'], 'webkit2gtk-driver'),
  ],
  capabilities: () => ({
    browserName: 'MiniBrowser',
    'webkitgtk:browserOptions': {
      args: ['--automation'],
      useOverlayScrollbars: true,
    },
  }),
  // Its toolbar would keep the window wider than a phone.
  home: { '.config/gtk-3.0/gtk.css': 'button, entry { min-width: 0; padding: 0; }' },
}

/** For screenshots to hold the others against. */
const chromium: Engine = {
  name: 'chromium',
  driver: () => [fromDebian(['chromedriver'], 'chromium-driver')],
  capabilities: () => ({
    browserName: 'chrome',
    'goog:chromeOptions': {
      binary: findBrowser() ?? fromDebian(['chromium'], 'chromium'),
      args: [
        ...CHROMIUM_FLAGS,
        ...['--headless', '--hide-scrollbars', '--proxy-bypass-list=<-loopback>'],
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
    },
  }),
  sizesByBidi: true,
}

const olderWebkit: Engine = { ...webkit, name: 'safari-16', beforeEachPage: ageToSafari16 }

export const ENGINES = [firefox, webkit, olderWebkit, chromium]
