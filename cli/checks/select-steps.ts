import { Failure } from '../system/failure'

const CHECKS = ['format', 'lint', 'types', 'generated'] as const
const SUITES = ['unit', 'api', 'browser'] as const
/** Too slow for every run, so it runs only when named. */
const FAULTS = 'faults' as const
const STEPS = [...CHECKS, ...SUITES, FAULTS]

export type StepName = (typeof STEPS)[number]

export interface Selection {
  steps: StepName[]
  /** Parts of test files' paths. With none, every file runs. */
  filters: string[]
}

/** Words that name a step choose it, and the others choose test files. */
export function selectSteps(words: string[]): Selection {
  const named = STEPS.filter((step) => words.includes(step))
  const filters = words.filter((word) => !STEPS.some((step) => step === word))
  if (named.length === 0) {
    return { steps: filters.length > 0 ? [...SUITES] : [...CHECKS, ...SUITES], filters }
  }
  if (filters.length > 0 && ![...SUITES, FAULTS].some((suite) => named.includes(suite))) {
    throw new Failure(`There is no step "${filters[0]}": choose from ${STEPS.join(', ')}.`)
  }
  return { steps: named, filters }
}
