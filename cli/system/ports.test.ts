import { expect, test } from 'vitest'
import { freePort } from './ports'

test('a free port is seldom one that the system may hand to another program meanwhile', async () => {
  const ports = await Promise.all(Array.from({ length: 20 }, () => freePort()))
  expect(ports.filter((port) => port >= 32_768).length).toBeLessThan(10)
})
