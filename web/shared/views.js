// The shapes of the server's answers, which src/serve/view writes. Only the type checker reads this.

/** @typedef {number | string} Ball */
/** @typedef {{ layers: number, rows: number, columns: number }} Grid */
/** @typedef {Grid & { goal: string, ways: number[][] }} Figure */
/** @typedef {{ ball?: Ball, clue?: string, letter?: string, colour?: string }} Called */
/** @typedef {{ place: number, card: string }} Winner */
/** @typedef {{ stage: number, after: number, winners: Winner[], reasons: string[] }} Award */
/** @typedef {{ name: string, goal: string }} PatternChoice */

/**
 * @typedef {object} CardFace
 * @property {string} id
 * @property {string} code
 * @property {string[]} headings
 * @property {string[]} colours
 * @property {(Ball | null)[]} cells
 * @property {boolean} gaps
 * @property {boolean} strips
 * @typedef {Grid & CardFace} Card
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {number} number
 * @property {number} seating
 * @property {string} title
 * @property {string} label
 * @property {boolean} bought
 * @property {boolean} clues
 * @property {boolean} prepared
 * @property {boolean} joining
 * @property {number} phones
 * @property {string[] | null} promise
 * @property {Called[]} called
 * @property {number} left
 * @property {{ letter: string | null, colour: string | null, balls: Ball[] }[] | null} board
 * @property {Ball[]} skipped
 * @property {string[]} stages
 * @property {number} stage
 * @property {Figure} figure
 * @property {number} prizes
 * @property {Award[]} awards
 * @property {boolean} over
 * @property {string[]} shouts
 */

/** @typedef {{ revision: number, join: string | null, game: Game | null }} Screen */

/**
 * @typedef {object} Desk
 * @property {{ title: string, late_claims: boolean, skip_unused: boolean, joining: boolean }} settings
 * @property {string} code
 * @property {string} shape
 * @property {{ patterns: string[], prizes: number }} rules
 * @property {number} dealt
 * @property {number} in_play
 * @property {string} only
 * @property {{ id: string, in_play: boolean }[]} roll
 * @property {string} on_phones
 * @property {boolean} dealt_tie_free
 * @property {boolean} can_skip
 * @property {boolean} ends_on_award
 * @property {string} countback
 * @property {string[]} own_stages
 */

/**
 * @typedef {object} Outlook
 * @property {{ goal: string, summary: string, mean_calls: number, tie: number }[]} stages
 * @property {number} games
 * @property {string[] | null} promise
 */

/**
 * @typedef {object} Preview
 * @property {number} draft
 * @property {string} label
 * @property {string} shape
 * @property {number} balls
 * @property {string[]} stages
 * @property {Figure} figure
 * @property {Card | null} card
 * @property {Outlook | null} outlook
 * @property {string[]} warnings
 */

/**
 * @typedef {object} Alternative
 * @property {string} text
 * @property {string} game
 * @property {number | null} balls
 * @property {boolean} free
 * @property {string[]} patterns
 * @property {string} ties
 */

/** @typedef {"wins" | "late" | "too-late" | "not-yet" | "already-won"} Standing */

/**
 * @typedef {object} Claim
 * @property {Card} card
 * @property {number[]} typed which of the typed claims name it
 * @property {number[]} marked
 * @property {number[]} line
 * @property {Standing} standing
 * @property {number | null} place
 * @property {string} text
 * @property {string[]} also
 */

/** @typedef {{ claims: Claim[], award: Award }} Ruling */

/**
 * @typedef {object} Standings
 * @property {{ card: string, call: number }[]} won
 * @property {number} won_count
 * @property {{ card: string, needs: Ball }[]} one_away
 * @property {number} one_away_count
 */

export {};
