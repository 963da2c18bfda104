import { setOverrides, translate } from '@vitrina/shared/i18n/translate'
import { expect, onTestFinished, test, vi } from 'vitest'
import { readSavedWording } from '../store/wording'
import { loadWording } from './follow-wording'

vi.mock('../store/wording')

test('a slow read does not undo one that began after it', async () => {
  onTestFinished(() => setOverrides({ es: {}, en: {} }))
  const saying = (en) => [{ key: 'layout.skip', text: { en } }]
  let answer
  vi.mocked(readSavedWording)
    .mockReturnValueOnce(new Promise((resolve) => (answer = resolve)))
    .mockResolvedValueOnce(saying('New'))

  const slow = loadWording({})
  await loadWording({})
  answer(saying('Old'))
  await slow
  expect(translate('en', 'layout.skip')).toBe('New')
})
