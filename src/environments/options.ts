export interface EnvironmentOptions {
  /** Run only these lanes. */
  lanes?: readonly string[];
  /** A git ref. The reference becomes the candidate's code and dependencies as they were there. */
  against?: string;
  /** What the ref `base` means. By default, the commit where HEAD left the default branch. */
  base?: string;
  refreshLocks?: boolean;
  /** A side with no environment, declared or virtual, gets the dependencies that the project declares. */
  provision?: boolean;
  /** The Python of every side for which the config names none. */
  python?: string;
  /** Told of each slow step, in words that are safe for any log. */
  onSetup?: (step: string) => void;
}
