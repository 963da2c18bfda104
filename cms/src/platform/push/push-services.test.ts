import { expect, test } from 'vitest'
import { isPushService } from './push-services'

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://jmt17.google.com/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-bl2p.notify.windows.com/w/?token=abc',
])('%s is a browser’s service', (endpoint) => {
  expect(isPushService(endpoint)).toBe(true)
})

test.each([
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://ana:secret@fcm.googleapis.com/abc',
  'https://fcm.googleapis.com@push.example/abc',
  'https://fcm.googleapis.com.push.example/abc',
  'https://push.example/fcm.googleapis.com',
  'https://push.example/#.push.apple.com',
  'https://localhost/abc',
  'fcm.googleapis.com',
  '',
])('"%s" is not', (endpoint) => {
  expect(isPushService(endpoint)).toBe(false)
})
