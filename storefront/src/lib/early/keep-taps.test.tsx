import { act, fireEvent, screen } from '@testing-library/react'
import { useState, type ReactElement } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { keepTaps } from './keep-taps'

const OPTIONS = { readyEvent: 'ready', noticeId: 'notice', patienceMs: 1000 }

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }))
afterEach(() => void vi.useRealTimers())

/** Shows the server's HTML, and returns what brings the scripts. */
function serve(page: ReactElement) {
  document.body.innerHTML = `<p id="notice" hidden>Stalled</p><main>${renderToString(page)}</main>`
  // From its source, as a page gets it.
  new Function('options', `(${String(keepTaps)})(options)`)(OPTIONS)
  return async () => {
    // React's development build remarks on the pending marks, and leaves them be.
    const remarks = vi.spyOn(console, 'error').mockReturnValue()
    const onRecoverableError = vi.fn()
    const main = screen.getByRole('main')
    const root = await act(async () => hydrateRoot(main, page, { onRecoverableError }))
    remarks.mockRestore()
    expect(onRecoverableError).not.toHaveBeenCalled()
    onTestFinished(() => act(() => root.unmount()))
    dispatchEvent(new Event('ready'))
    while (vi.getTimerCount() > 0) await act(() => vi.advanceTimersToNextTimerAsync())
  }
}

/** False if the browser's own action was held back. */
const tap = (name: string) => fireEvent.click(screen.getByText(name))

function Link({ onFollow }) {
  function follow(event) {
    event.preventDefault()
    onFollow()
  }
  return (
    <a href="/elsewhere" onClick={follow}>
      Leave
    </a>
  )
}

test('a press shows as pending, and is done once however impatient the finger', async () => {
  const [add, more] = [vi.fn(), vi.fn()]
  const hydrate = serve(
    <>
      <button onClick={add}>Add</button>
      <button onClick={more} data-repeats>
        More
      </button>
    </>,
  )
  for (const name of ['More', 'More', 'Add', 'Add']) tap(name)
  expect(screen.getByText('Add')).toHaveAttribute('aria-busy', 'true')

  await hydrate()

  expect(more).toHaveBeenCalledTimes(2)
  expect(add).toHaveBeenCalledOnce()
  expect(document.querySelector('[data-kept], [aria-busy]')).toBeNull()
  tap('Add')
  expect(add).toHaveBeenCalledTimes(2)
})

test('what was ticked, slid, chosen or typed reaches the state behind it', async () => {
  function Fields() {
    const [state, setState] = useState({ on: false, off: false, price: '0', sort: 'a', count: '1' })
    const box = (key: 'on' | 'off') => ({
      'aria-label': key,
      checked: state[key],
      onChange: () => setState({ ...state, [key]: !state[key] }),
    })
    const field = (key: 'price' | 'sort' | 'count') => ({
      'aria-label': key,
      value: state[key],
      onChange: ({ target }) => setState({ ...state, [key]: target.value }),
    })
    return (
      <>
        <input type="checkbox" {...box('on')} />
        <input type="checkbox" {...box('off')} />
        <input type="range" {...field('price')} />
        <input {...field('count')} />
        <select {...field('sort')}>
          <option>a</option>
          <option>b</option>
        </select>
        <output>{Object.values(state).join()}</output>
      </>
    )
  }
  const hydrate = serve(<Fields />)
  for (const name of ['on', 'off', 'off']) fireEvent.click(screen.getByLabelText(name))
  for (const [name, value] of Object.entries({ price: '50', sort: 'b', count: '12' }))
    fireEvent.input(screen.getByLabelText(name), { target: { value } })

  await hydrate()

  expect(screen.getByRole('status')).toHaveTextContent('true,false,50,b,12')
})

test('a heart that turns out to be on already is not turned off', async () => {
  const toggle = vi.fn()
  const hydrate = serve(
    <button aria-pressed={false} onClick={toggle}>
      Wish
    </button>,
  )
  tap('Wish')

  const hydrating = hydrate()
  addEventListener('ready', () => screen.getByText('Wish').setAttribute('aria-pressed', 'true'), {
    once: true,
  })
  await hydrating

  expect(toggle).not.toHaveBeenCalled()
})

test('only the last thing asked to open does, and a second tap closes a menu', async () => {
  const opened: string[] = []
  const hydrate = serve(
    <>
      {['Search', 'Filters'].map((name) => (
        <button key={name} aria-haspopup="dialog" onClick={() => opened.push(name)}>
          {name}
        </button>
      ))}
      <button aria-expanded={false} onClick={() => opened.push('Menu')}>
        Menu
      </button>
    </>,
  )
  tap('Menu')
  tap('Menu')
  expect(screen.getByText('Menu')).not.toHaveAttribute('data-kept')
  tap('Search')
  tap('Filters')

  await hydrate()

  expect(opened).toEqual(['Filters'])
})

test('a link waits behind a press, until the page says that its scripts are not coming', async () => {
  const hydrate = serve(
    <>
      <button>Add</button>
      <a href="/#cart">Cart</a>
    </>,
  )
  expect(tap('Cart')).toBe(true)
  tap('Add')
  expect(tap('Cart')).toBe(false)

  vi.advanceTimersByTime(OPTIONS.patienceMs)

  expect(screen.getByText('Stalled')).toBeVisible()
  expect(tap('Cart')).toBe(true)
  await hydrate()
  expect(screen.getByText('Stalled')).not.toBeVisible()
})

test('a link waits behind what was typed', async () => {
  const done: string[] = []
  const hydrate = serve(
    <>
      <input aria-label="Count" value="1" onChange={({ target }) => done.push(target.value)} />
      <Link onFollow={() => done.push('followed')} />
    </>,
  )
  fireEvent.input(screen.getByLabelText('Count'), { target: { value: '3' } })
  tap('Leave')

  await hydrate()

  expect(done).toEqual(['3', 'followed'])
})

test.each([
  ['sent', ['followed after sent']],
  ['refused', []],
])('a link waits for the press before it, and stays if that is refused: %s', async (end, taken) => {
  const done: string[] = []
  function Form() {
    const [state, setState] = useState('idle')
    function send() {
      setState('busy')
      setTimeout(setState, 5000, end)
    }
    return (
      <>
        <button aria-busy={state === 'busy' || undefined} onClick={send}>
          Send
        </button>
        {state === 'refused' && <p role="alert">Not sent</p>}
        <Link onFollow={() => done.push(`followed after ${state}`)} />
      </>
    )
  }
  const hydrate = serve(<Form />)
  tap('Send')
  tap('Leave')

  await hydrate()

  expect(done).toEqual(taken)
  expect(document.querySelector('[data-kept]')).toBeNull()
})

test.each([
  [true, <div data-waiting />],
  [false, <p>An article</p>],
])(
  'with no tap, only a page that has nothing to show says it is stalled: %s',
  async (says, page) => {
    const hydrate = serve(page)

    vi.advanceTimersByTime(OPTIONS.patienceMs)

    expect(screen.getByText('Stalled').hidden).toBe(!says)
    await hydrate()
    expect(screen.getByText('Stalled')).not.toBeVisible()
  },
)
