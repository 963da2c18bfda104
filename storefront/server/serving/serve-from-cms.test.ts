import { EventEmitter } from 'node:events'
import { expect, onTestFinished, test, vi } from 'vitest'
import { CmsPulse } from '../cms/cms-pulse'
import { refuse } from '../http/refuse'
import { serveFromCms } from './serve-from-cms'

vi.mock('../http/refuse')

test('a picture that has waited its time is given up as soon as the CMS is found down', async () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const pulse = new CmsPulse(new AbortController().signal, Infinity)
  const cut = vi.fn()
  const relay = () => ({ cut, answered: new Promise(() => {}) })
  const serve = serveFromCms(relay, { pulse, lanes: { files: { run: (_, go) => go() } } })
  void serve({ url: '/api/media/file/a.webp', headers: {} }, new EventEmitter())

  await vi.advanceTimersByTimeAsync(4100)
  expect(cut).not.toHaveBeenCalled()
  pulse.giveUp()
  expect(cut).toHaveBeenCalledOnce()
  expect(refuse).toHaveBeenCalledOnce()
})
