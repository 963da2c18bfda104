import { setImmediate as settle } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { asUpload, inPhotoTurn, MAX_WAITING, ROOM_BYTES } from './upload-queue'

/** An upload that stops at each step until it is told to go on. */
function startUpload(bytes) {
  let resume = () => undefined
  const upload = { step: 'waiting', goOn: () => (resume(), settle()) }
  const stopAt = (step) => new Promise((resolve) => ([upload.step, resume] = [step, resolve]))
  const done = asUpload(bytes, async () => {
    await stopAt('arriving')
    upload.step = 'arrived'
    await inPhotoTurn(() => stopAt('decoding'))
    await stopAt('saving')
  })
  done.then(
    () => (upload.step = 'done'),
    (error) => (upload.step = error.code),
  )
  return upload
}

const stepsOf = (uploads) => uploads.map(({ step }) => step)

async function finish(uploads) {
  while (stepsOf(uploads).some((step) => !['done', 'unavailable'].includes(step)))
    await Promise.all(uploads.map(({ goOn }) => goOn()))
}

test('a file is read only when there is room for it, and a small one goes ahead', async () => {
  const uploads = [0.4, 0.4, 0.4, 0.1].map((share) => startUpload(Math.floor(share * ROOM_BYTES)))
  await settle()
  expect(stepsOf(uploads)).toEqual(['arriving', 'arriving', 'waiting', 'arriving'])
  await finish([uploads[0]])
  expect(uploads[2].step).toBe('arriving')
  await finish(uploads)
})

test('one photo is worked on until it is saved, and a slow sender holds up no one', async () => {
  const [slow, first, second] = [1, 1, 1].map(startUpload)
  await settle()
  for (const upload of [first, second, first]) await upload.goOn()
  expect(stepsOf([slow, first, second])).toEqual(['arriving', 'saving', 'arrived'])
  await first.goOn()
  expect(second.step).toBe('decoding')
  await finish([slow, second])
})

test('a failure gives back its room and its turn', async () => {
  const failing = asUpload(ROOM_BYTES, () => inPhotoTurn(() => Promise.reject(new Error('broken'))))
  const next = asUpload(ROOM_BYTES, () => inPhotoTurn(async () => 'kept'))
  await expect(failing).rejects.toThrow('broken')
  expect(await next).toBe('kept')
})

test('a save that is tried again keeps its turn', async () => {
  const attempt = () => inPhotoTurn(async () => 'kept')
  expect(await asUpload(1, () => attempt().then(attempt))).toBe('kept')
})

test.each([
  ['room', ROOM_BYTES],
  ['a turn', 0],
])('the queue for %s has an end, and serves all who are in it', async (_, bytes) => {
  const uploads = Array.from({ length: MAX_WAITING + 3 }, () => startUpload(bytes))
  await finish(uploads)
  expect(stepsOf(uploads)).toEqual([
    ...Array(MAX_WAITING + 1).fill('done'),
    'unavailable',
    'unavailable',
  ])
})
