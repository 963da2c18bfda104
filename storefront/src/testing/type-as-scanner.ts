import type { UserEvent } from '@testing-library/user-event'
import { vi } from 'vitest'

/** All its keys carry one moment, well after any that were typed, however busy the machine is. */
export async function typeAsScanner(user: UserEvent, code: string): Promise<void> {
  const moment = new Event('now').timeStamp + 1000
  const clock = vi.spyOn(Event.prototype, 'timeStamp', 'get').mockReturnValue(moment)
  await user.keyboard(`${code}{Enter}`)
  clock.mockRestore()
}
