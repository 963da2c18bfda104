import { useEffect } from 'react'
import { useSWRConfig } from 'swr'

/** Past this, `setTimeout` fires at once. */
const LONGEST_WAIT_MS = 2 ** 31 - 1

/** When a sale or a promotion starts or ends, a page that is open asks for its prices again. */
export function useFreshPrices(changeAt: string | null | undefined): void {
  const { mutate } = useSWRConfig()
  useEffect(() => {
    if (!changeAt) return undefined
    let timer: ReturnType<typeof setTimeout>
    // The site is among what is asked for, and ends this by naming another moment. Until then this
    // device's clock may be ahead, so it asks again, each time after twice as long.
    function wait(): void {
      const gap = Math.abs(Date.parse(changeAt ?? '') - Date.now()) + 300
      timer = setTimeout(ask, Math.min(gap, LONGEST_WAIT_MS))
    }
    function ask(): void {
      void mutate((key) =>
        /\/api\/(shop\/(?!account|orders|emails)|staff\/sales)/.test(String(key)),
      )
      wait()
    }
    wait()
    return () => clearTimeout(timer)
  }, [changeAt, mutate])
}
