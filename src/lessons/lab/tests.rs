mod programs;
mod scene;
