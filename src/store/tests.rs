//! Saves under damage, refusal and sudden death.
